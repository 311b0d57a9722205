name: Items that run out, tools that cost more, and what may be used out of turn
rules: five-ap
map: {width: 8, height: 8}
settings: {reactions: never}
creatures:
  - {id: ana, player: red, hp: 20, at: [0, 0], initiative: 20, items: [
      {id: dart, damage: 1, uses: 1, held: true},
      {id: salve, uses: 1, effects: [{heal: 1}]},
      {id: wedge, traits: [tool], uses: 1, cost: 1}]}
  - {id: orc, hp: 18, at: [1, 0], initiative: 10, items: [
      {id: tonic, effects: [{heal: 1}]},
      {id: smoke, traits: [reaction], effects: [{condition: favor}]},
      snare]}
objects:
  - {id: winch, at: [0, 1]}
script:
  - do: {actor: ana, action: attack, target: orc}   # a weapon with no cost takes 1 AP
    expect: {ana: {ap: 4}, orc: {hp: 17}}
  - do: {actor: ana, action: attack, target: orc}
    refused: already_used
  - do: {actor: ana, action: use_item, item: salve}
    expect: {ana: {ap: 3}}
  - do: {actor: ana, action: use_item, item: salve}
    refused: already_used
  - do: {actor: ana, action: use_tool, target: winch}  # no dc, so no roll
    expect: {ana: {ap: 2}}
  - do: {actor: ana, action: use_tool, target: winch}
    refused: already_used
  - do: {actor: orc, action: use_item, item: tonic}
    refused: not_your_turn
  - do: {actor: orc, action: use_item, item: smoke}
    expect: {orc: {ap: 4, has: [favor]}}
  - do: {type: end_turn}
  - do: {actor: orc, action: use_tool, item: snare, to: [3, 0]}
    refused: out_of_range
  - do: {actor: orc, action: use_tool, item: snare, to: [2, 0]}
    expect: {orc: {ap: 3}}
  - do: {actor: orc, action: use_tool, item: snare, to: [2, 1]}  # it is used up
    refused: bad_target
