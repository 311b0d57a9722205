name: Speaking, items, objects, tools and changing weapons
rules: five-ap
map: {width: 8, height: 3, walls: [[2, 0], [2, 2]]}
objects:
  - {id: door, kind: door, at: [2, 1], locked: true, key: key}
  - {id: winch, kind: device, at: [0, 0], cost: 3}
  - {id: chest, kind: container, at: [0, 2], locked: true, dc: 12, effects: [{damage: 3}],
     items: [{id: ring}]}
creatures:
  - {id: ana, player: red, hp: 10, max_hp: 20, at: [1, 1], initiative: 20, stats: {agility: 2},
     items: [small, rifle, vial, key, lockpicks, snare]}
  - {id: orc, hp: 18, at: [7, 1], initiative: 10}
settings: {reactions: never}
script:
  - {do: {actor: ana, action: speak, text: Open up!}, expect: {ana: {ap: 5}}}
  - {do: {actor: ana, action: speak}, refused: already_used}
  - do: {actor: ana, action: use_item, item: vial}
    expect: {ana: {hp: 15, ap: 4}}
  - {do: {actor: ana, action: use_item, item: vial}, refused: bad_target}      # it is used up
  - {do: {actor: ana, action: equip, item: rifle}, expect: {ana: {holds: [rifle], ap: 3}}}
  - {do: {actor: ana, action: equip, item: rifle}, refused: bad_target}
  - {do: {actor: ana, action: attack, target: orc}, refused: bad_target}       # the door is shut
  - {do: {actor: ana, action: interact, target: winch}, expect: {ana: {ap: 0}}}
  - {do: {actor: ana, action: interact, target: door}, refused: cannot_afford}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: interact, target: door}, expect: {ana: {ap: 3}}} # locked
  - {do: {actor: ana, action: move, to: [3, 1]}, refused: true}
  - {do: {actor: ana, action: use_item, item: key, target: door}}
  - {do: {actor: ana, action: interact, target: door}, expect: {ana: {ap: 0}}}
  - {do: {type: give_turn, creature: ana}}
  - do: {actor: ana, action: use_tool, target: chest}                          # 11: its trap goes off
    dice: {ana: [9]}
    expect: {ana: {hp: 12, ap: 3}}
  - {do: {actor: ana, action: use_tool, target: chest}, dice: {ana: [10]}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: interact, target: chest}}
  - do: {actor: ana, action: interact, target: chest, item: ring, spend: 3}    # the rifle fills both hands
    expect: {ana: {ap: 0, holds: [rifle]}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: use_tool, item: snare, to: [4, 1]}, refused: out_of_range}
  - {do: {actor: ana, action: move, to: [3, 1]}}
  - {do: {actor: ana, action: use_tool, item: snare, to: [4, 1]}, expect: {ana: {ap: 2}}}
  - {do: {type: end_turn}}
  - do: {actor: orc, action: move, path: [[6, 1], [5, 1], [4, 1]]}
    dice: {gm: [5]}
    expect: {orc: {hp: 13}}
  - {do: {actor: orc, action: use_item, target: orc}, refused: bad_target}
  - {do: {actor: orc, action: equip}, refused: bad_target}
