stage:
  map: {width: 14, height: 7}
  creatures:
    - {id: ana, like: ilvane, player: red, at: [2, 2], initiative: 20}
    - {id: bo, like: brenna, player: red, at: [5, 3], initiative: 15}
    - {id: king, like: barrow_king, at: [6, 3], initiative: 10}
    - {id: adept, hp: 30, at: [12, 5], initiative: 5, stats: {max_slot_3: 1, max_slot_4: 1}}
scenes:
  slots-routines-and-counterspells:
    abilities: {adept: [counterspell]}
    steps:
      - {do: {actor: ana, action: mage_armor, target: ana, values: {slot: 2}}}
      - do: {type: end_turn}
      - {do: {actor: bo, action: attack, target: king}, dice: {bo: [17]}}
      - {do: {actor: bo, action: attack, target: king}, dice: {bo: [20]}}
      - {do: {type: end_turn}, answers: {king: [{choice: dread_stare, target: bo}]}}
      - do: {type: give_turn, creature: ana}
      - do: {actor: ana, action: fireball, to: [11, 4]}
        answers: {adept: [{choice: counterspell, values: {slot: 4}}], ana: [counterspell]}
        dice: {ana: [15]}
