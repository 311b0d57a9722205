name: Who is asked what, when a creature is read or studied
rules: dc20
map: {width: 12, height: 12, walls: [[0, 5]]}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20, stats: {nature: 5}}
  - {id: orc, hp: 20, at: [4, 0], initiative: 10, stats: {influence: 2}}
  - {id: walled, hp: 20, at: [0, 6], initiative: 5}
script:
  - {do: {actor: ana, action: analyze_creature, target: ana}, refused: bad_target}
  - {do: {actor: ana, action: combat_insight, target: walled}, refused: bad_target}
  - {do: {actor: ana, action: combat_insight, target: orc}, dice: {ana: [12], orc: [10]}}
  - do: {actor: ana, action: combat_insight, target: orc}
    dice: {ana: [12, 12], orc: [2]}
    answers: {orc: [trickery, {choice: flight, text: terrified, target: ana, option: Sprint}]}
    expect: {ana: {ap: 2}}
  - {do: {actor: ana, action: analyze_creature, target: orc}, dice: {ana: [9]}}
  - do: {actor: ana, action: analyze_creature, target: walled}  # hearing it is enough
    dice: {ana: [15]}  # another skill, so no DisADV
    answers: {ana: [nature, {choice: lore, text: It fears fire.}, md, hp]}
    expect: {ana: {ap: 0}}
