words: {stat: acrobatics, other: athletics, high: "8, 8"}
stage:
  map: {width: 10, height: 6}
  creatures:
    - {id: ana, player: red, hp: 60, at: [1, 1], initiative: 20, stats: {athletics: 2, acrobatics: 1},
       items: [{id: pistol, held: true}]}
    - {id: orc, hp: 60, at: [2, 1], initiative: 15, items: [{id: baton, held: true}]}
    - {id: bo, player: red, hp: 60, at: [0, 1], initiative: 10}
    - {id: imp, hp: 60, at: [2, 2], initiative: 5}
scenes:
  aim-and-dodge:
    steps:
      - do: {actor: ana, action: steady_aim}
      - {do: {actor: ana, action: attack, target: orc}, dice: {ana: [1, 1, 1, 1]}, answers: {orc: [dodge]}}
  brace:
    steps:
      - {do: {type: damage, targets: [ana, orc], amount: 14, types: [instantaneous]},
         answers: {ana: [brace], orc: [brace]}}
  tripped-in-mid-move:
    steps:
      - do: {actor: ana, action: move, path: [[1, 2], [1, 3], [1, 4], [1, 5], [2, 5], [3, 5]]}
        dice: {imp: [8, 8]}
        answers: {imp: [trip]}
  assist-and-grapple:
    steps:
      - do: {actor: ana, action: assist, target: orc}
      - {do: {actor: ana, action: grapple, target: orc}, dice: {ana: [8, 8]}, answers: {orc: [athletics]}}
      - do: {type: end_turn}
      - {do: {actor: orc, action: escape}, dice: {orc: [8, 8]}}
  held-attack:
    steps:
      - do: {actor: ana, action: hold, then: attack, trigger: moves}
      - do: {type: end_turn}
      - {do: {actor: orc, action: move, to: [5, 1]}, answers: {ana: [release_held], orc: [dodge]}}
  held-for-the-gm:
    steps:
      - do: {actor: ana, action: hold, then: {action: attack, target: imp}, trigger: the hatch opens}
      - do: {type: end_turn}
      - {do: {type: fire_trigger, creature: ana}, answers: {ana: [release_held]}}
  ruling:
    steps:
      - do: {type: apply_effect, targets: [ana], name: grappled}
      - do: {actor: ana, action: escape}
