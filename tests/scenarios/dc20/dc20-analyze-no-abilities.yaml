name: Analysis can ask for abilities
rules: dc20
map: {width: 6, height: 1}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20}
  - {like: bog_witch, id: witch, at: [3, 0], initiative: 10}
script:
  - do: {actor: ana, action: analyze_creature, target: witch}
    dice: {ana: [15]}
    answers: {ana: [abilities]}
    expect: {ana: {ap: 3}}
