name: Tactical Scanner
kind: accessory
craft: { scrap: 3 }
weight: light
mountedOn: head
cards:
  enemy-analysis:
    name: Enemy Analysis
    kind: utility
    cost: 1
    target: enemy
    range: 6
    steps:
      - { do: manual, text: "The target shows you what it holds." }
      - { do: effect, until: mission, once: true, againstTarget: true, traits: [{ modify: damage, by: 2 }] }
  threat-detection:
    name: Threat Detection
    kind: passive
    traits:
      - on: turnStart
        steps:
          - { do: foresee, amount: 1 }
          - do: manual
            text: "You may have the GM discard that card. No ambush works on you from 6 hexes or nearer."
