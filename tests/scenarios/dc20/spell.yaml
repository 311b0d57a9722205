name: Spells against defences and saves, over areas, and for healing
rules: dc20
map: {width: 20, height: 12}
definitions:
  - {kind: spell, id: meteor, pools: {mp: 2}, range: 10, effects: [{damage: 9}]}
  - {kind: spell, id: sleet, range: 10, area: 1, uses: 1, check: {stat: spell, defence: pd},
     success: [{damage: 1}]}
creatures:
  - {id: ana, player: red, hp: 5, max_hp: 10, at: [0, 0], initiative: 20, pools: {mp: 3},
     stats: {intelligence: 3}, abilities: [ember, hoarfrost, marsh_light, knit, meteor, sleet]}
  - {id: orc, hp: 20, at: [5, 0], initiative: 10, stats: {pd: 12, might: 2}}
  - {id: imp, hp: 20, at: [6, 1], initiative: 9, stats: {pd: 12}}
  - {id: far, hp: 20, at: [15, 0], initiative: 8}
script:
  - {do: {actor: ana, action: spell, option: fade}, refused: bad_request}
  - {do: {actor: ana, action: spell, option: meteor, target: orc}, refused: forbidden}  # mastery 1
  - {do: {actor: ana, action: spell, option: ember, target: far}, refused: out_of_range}
  - {do: {actor: ana, action: spell, option: knit, target: orc}, refused: bad_target}
  - {do: {actor: ana, action: spell, option: knit, target: ana, advantage: 1}, refused: bad_request}
  - {do: {actor: ana, action: spell, target: orc}, dice: {ana: [7]}, expect: {orc: {hp: 20}}}
  - do: {actor: ana, action: spell, option: ember, target: orc}
    dice: {ana: [8, 15]}
    expect: {orc: {hp: 18}, ana: {ap: 2, mp: 3}}
  - do: {actor: ana, action: spell, option: hoarfrost, to: [5, 1]}  # the save DC is 14
    dice: {orc: [12], imp: [13]}
    expect: {orc: {hp: 17, lacks: [slowed]}, imp: {hp: 17, has: [slowed]}, ana: {ap: 0, mp: 2}}
  - do: {type: end_turn}
  - {do: {actor: orc, action: spell}, refused: forbidden}
  - do: {type: give_turn, creature: ana}
    expect: {ana: {mp: 2}, imp: {lacks: [slowed]}}
  - do: {actor: ana, action: spell, option: sleet, target: orc}  # two targets are not two checks
    dice: {ana: [8, 8]}
    expect: {orc: {hp: 16}, imp: {hp: 16}}
  - {do: {actor: ana, action: spell, option: sleet, target: orc}, refused: already_used}
  - do: {type: apply_effect, targets: [orc], name: grappled}
  - do: {actor: ana, action: spell, option: marsh_light, target: orc}  # DisADV on agility saves
    dice: {orc: [19, 13]}
    expect: {orc: {has: [exposed]}}
  - {do: {actor: ana, action: spell, option: knit, target: ana}, expect: {ana: {hp: 8, mp: 0}}}
  - {do: {actor: ana, action: spell, option: knit, target: ana}, refused: cannot_afford}
  - do: {type: apply_effect, targets: [ana], name: charmed, source: imp}
  - do: {type: adjust, creature: ana, set: {pools: {mp: 1, ap: 4}}}
  - {do: {actor: ana, action: spell, option: hoarfrost, target: orc}, refused: forbidden}
  - do: {type: end_fight}
  - {do: {type: rest}, expect: {ana: {mp: 3}}}
