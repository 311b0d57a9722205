# An ability's options, targets that must be near one another, and a test of whether a fight is on.
rules: five-ap
map: {width: 14, height: 3}
definitions:
  - {kind: action, id: hex, cost: 0, range: 9, options: [dim, deaf], effects: [
      {when: {tags: [dim]}, condition: dimmed}, {when: {tags: [deaf]}, condition: muffled}]}
  - {kind: action, id: splash, cost: 0, range: 9, count: 2, together: 1, effects: [{damage: 1}]}
  - {kind: action, id: arc, cost: 0, range: 3, count: 3, leaps: 3, effects: [{damage: 2}]}
  - {kind: action, id: pray, cost: 0, targets: self, when: {fighting: false}, effects: [{temp_hp: 3}]}
creatures:
  - {name: Ana, player: red, hp: 20, at: [0, 0], initiative: 15, abilities: [hex, splash, arc, pray]}
  - {name: A, hp: 20, at: [3, 0], initiative: 4}
  - {name: B, hp: 20, at: [4, 1], initiative: 3}
  - {name: C, hp: 20, at: [6, 0], initiative: 2}
  - {name: D, hp: 20, at: [7, 2], initiative: 1}
script:
  - {do: {actor: ana, action: hex, target: a}, expect: {a: {has: [dimmed], lacks: [muffled]}}}
  - {do: {actor: ana, action: hex, target: b, option: deaf}, expect: {b: {has: [muffled], lacks: [dimmed]}}}
  - {do: {actor: ana, action: hex, target: b, option: mute}, refused: bad_request}
  - {do: {actor: ana, action: splash, targets: [b, c]}, refused: bad_target}
  - {do: {actor: ana, action: splash, targets: [a, b]}, expect: {a: {hp: 19}, b: {hp: 19}}}
  - {do: {actor: ana, action: arc, targets: [c, a]}, refused: out_of_range}
  - {do: {actor: ana, action: arc, targets: [a, c, d]}, refused: bad_target}
  - {do: {actor: ana, action: arc, targets: [a, c]}, expect: {a: {hp: 17}, c: {hp: 18}}}
  - {do: {actor: ana, action: pray}, refused: forbidden}
  - {do: {type: end_fight}}
  - {do: {actor: ana, action: pray}, expect: {ana: {temp_hp: 3}}}
