name: A scene in which random bots reach every action and reaction
rules: three-action
definitions:
  - {kind: spell, id: gust, everyone: true, range: 2, pools: {fp: 2}, tags: [attack],
     check: {stat: int, defence: str and dex}, success: [{damage: 1d4, push: 1}]}
  - {kind: action, id: blast, cost: 2, range: 2, area: 1, check: {save: dex, dc: 12},
     success: [{damage: 1d6}]}
melees: [[vex, wren, bosun, dock-hand]]
objects:
  - {id: crates, kind: container, hp: 4, items: [{id: tonic}]}
  - {id: pillar, solid: true}
  - {id: gate, kind: door, locked: true, key: brass_key, dc: 12, effects: [{damage: 1d4}]}
  - {id: winch, kind: device, complex: true, dc: 12, successes_needed: 2, on_failure: both,
     effects: [{damage: 1d4}]}
  - {id: snare, kind: trap, hidden: true, dc: 11, effects: [{condition: immobilized, rounds: 1}]}
creatures:
  - {id: vex, player: red, hp: 12, stats: {str: 8, dex: -2}, items: [sword, javelin, tonic, brass_key]}
  - {id: wren, player: blue, hp: 8, stats: {str: 2, dex: 3, arcana: 4}, items: [dagger, longbow],
     abilities: [blast]}
  - {like: bosun, hp: 12, stats: {str: 8, dex: -2, armor: 0}}
  - {like: dock-hand, hp: 8, items: [pike]}
  - {like: lookout, hp: 4}
