name: Ossuarium Optional Tactics
kind: tactics
factions: [ossuarium]
prefix: optional
cards:
  decay-aura:
    name: Decay Aura
    kind: passive
    others: { who: enemies, within: 3, of: self }
    traits:
      - { on: turnStart, steps: [{ do: gain, to: others, what: taint, amount: 1 }] }
