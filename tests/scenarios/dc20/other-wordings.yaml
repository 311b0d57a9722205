name: A friend may be named in `ally`, and picking a lock can buy ADV
rules: dc20
objects: [{id: gate, kind: door, locked: true, dc: 15}]
creatures:
  - {id: ana, player: red, hp: 10, initiative: 20, items: [potion, {id: knife, held: true}]}
  - {id: bo, player: blue, hp: 2, max_hp: 10, initiative: 10}
script:
  - {do: {actor: ana, action: medicine, ally: bo}, dice: {ana: [15]}, expect: {bo: {temp_hp: 1}}}
  - {do: {actor: ana, action: object, option: administer, ally: bo}, expect: {bo: {hp: 6}}}
  - {do: {actor: ana, action: object, option: transfer, ally: bo}, expect: {bo: {holds: [knife]}}}
  - do: {type: end_turn}
  - do: {actor: bo, action: object, option: unlock, target: gate, advantage: 1}
    dice: {bo: [2, 15]}
    expect: {bo: {ap: 2}}
