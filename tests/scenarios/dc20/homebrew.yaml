name: Homebrew checks buy ADV and count once, and any attack uses up a feint
rules: dc20
map: {width: 12, height: 12}
definitions:
  - {kind: action, id: sweep, targets: enemy, area: 1, tags: [attack],
     check: {stat: attack, defence: pd}, success: [{damage: 2}, {damage: 1, types: [fire]}]}
  - {kind: reaction, id: riposte, trigger: attacks, check: {stat: attack, defence: pd},
     success: [{damage: 1}]}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20, abilities: [sweep, ember],
     stats: {attack: 0, spell: 0, pd: 10}}
  - {id: orc, hp: 20, at: [1, 0], initiative: 10, abilities: [riposte], stats: {pd: 10, attack: 0}}
  - {id: imp, hp: 20, at: [2, 0], initiative: 5, stats: {pd: 10}}
script:
  - {do: {actor: ana, action: sweep, target: orc, advantage: 4}, refused: cannot_afford}
  - do: {actor: ana, action: sweep, target: orc, advantage: 1}   # the imp is no second check
    dice: {ana: [2, 10, 10, 2], orc: [2, 10]}
    answers: {orc: [{choice: riposte, advantage: 1}]}
    expect: {ana: {ap: 2, hp: 9}, orc: {hp: 17, ap: 2}, imp: {hp: 17}}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: feint, target: orc}, dice: {ana: [11], orc: [10]}}
  - do: {actor: ana, action: spell, option: ember, target: orc}  # the adjacent orc cancels the ADV
    dice: {ana: [10]}
    expect: {orc: {hp: 14, lacks: [feinted]}}
  - {do: {actor: ana, action: feint, target: imp}, dice: {ana: [11, 11], imp: [10]}}
  - do: {actor: ana, action: sweep, target: orc}                 # 1 more, once, on the imp alone
    dice: {ana: [10, 2, 10]}
    expect: {orc: {hp: 11}, imp: {hp: 13, lacks: [feinted]}}
