name: What kills outright leaves no hit points
rules: srd5
creatures:
  - id: ana
    player: red
    hp: 30
    initiative: 20
    features:
      - {kind: action, id: slay, cost: 0, effects: [{condition: dead}]}
      - {kind: action, id: raise, cost: 0, effects: [{cure: dead}, {heal: 1}]}
  - id: puffball
    hp: 20
    initiative: 10
    features: [{kind: reaction, id: burst, trigger: dies, automatic: true, effects: [{damage: 3}]}]
  - {id: titan, hp: 500, initiative: 5}
script:
  - {do: {actor: ana, action: slay, target: puffball}, expect: {puffball: {hp: 0, has: [dead]}, ana: {hp: 27}}}
  - {do: {actor: ana, action: raise, target: puffball}, expect: {puffball: {hp: 1, lacks: [dead, unconscious]}}}
  - {do: {type: apply_effect, targets: [titan], name: exhaustion, level: 6}, expect: {titan: {hp: 0, has: [dead]}}}
