name: The hit point maximum is drained and raised, and a wound stops healing
rules: five-ap
settings: {reactions: never}
definitions:
  - {kind: action, id: drain, cost: 0, effects: [{damage: 6}, {max_hp: -damage}]}
  - {kind: action, id: sip, cost: 0, effects: [{damage: 3}, {damage: 4, types: [cold]}, {to: self, heal: damage.cold}]}
  - {kind: action, id: aid, cost: 0, effects: [{condition: aided, max_hp: 5}]}
  - {kind: action, id: mend, cost: 0, effects: [{heal: 50}]}
  - {kind: condition, id: festering, prevents: [healing]}
creatures:
  - {id: wight, hp: 10, max_hp: 20, initiative: 20, abilities: [sip, drain, aid, mend]}
  - {id: ana, player: red, hp: 20, initiative: 15}
  - {id: bo, player: blue, hp: 7, initiative: 12, temp_hp: 20}
  - {id: cy, player: blue, hp: 3, max_hp: 9, initiative: 10, conditions: [festering]}
  - {id: di, player: blue, hp: 20, initiative: 5, resistances: [cold]}
script:
  - {do: {actor: wight, action: sip, target: di}, expect: {di: {hp: 15}, wight: {hp: 12}}}
  - do: {actor: wight, action: drain, target: ana}
  - do: {actor: wight, action: drain, target: ana}
  - {do: {actor: wight, action: mend, target: ana}, expect: {ana: {hp: 8}}}
  - do: {actor: wight, action: aid, target: ana}
  - do: {actor: wight, action: aid, target: ana}
  - {do: {actor: wight, action: mend, target: ana}, expect: {ana: {hp: 13}}}
  - {do: {type: end_effect, creature: ana, effect: aided}, expect: {ana: {hp: 8}}}
  - {do: {actor: wight, action: drain, target: bo}, expect: {bo: {hp: 1, lacks: [dead]}}}
  - {do: {actor: wight, action: drain, target: bo}, expect: {bo: {hp: 0, has: [dead]}}}
  - {do: {actor: wight, action: mend, target: cy}, expect: {cy: {hp: 3}}}
  - {do: {type: heal, targets: [cy], amount: 1}, expect: {cy: {hp: 4}}}
  - do: {type: end_fight}
  - do: {type: rest, short: true}
  - {do: {type: heal, targets: [ana], amount: 50}, expect: {ana: {hp: 8}}}
  - {do: {type: rest, heal: true}, expect: {ana: {hp: 20}, cy: {hp: 4}}}
