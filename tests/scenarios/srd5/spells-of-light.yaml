# A harmless spell may be cast on its caster, Light ends when it is cast again, and an aura's
# `includes` reach those around its bearer.
rules: srd5
map: {width: 8, height: 2}
definitions:
  - {kind: trait, id: glare, aura: 2, affects: enemy, includes: [dazzled]}
  - {kind: condition, id: dazzled, prevents: [dodge]}
creatures:
  - {name: Ana, player: red, hp: 9, at: [0, 0], initiative: 20, stats: {spell_dc: 12}, abilities: [light, sacred_flame], traits: [glare]}
  - {name: Orc, hp: 9, at: [1, 0], initiative: 10}
script:
  - {do: {actor: ana, action: sacred_flame, target: ana}, refused: bad_target}
  - {do: {actor: ana, action: light, target: ana}, expect: {ana: {has: [shining]}}}
  - {do: {type: end_turn}}
  - {do: {actor: orc, action: dodge}, refused: forbidden}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: light, target: orc}, dice: {orc: [11]}, expect: {ana: {lacks: [shining]}, orc: {has: [shining]}}}
