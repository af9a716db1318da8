name: Ossuarium Optional Tactics
kind: tactics
factions: [ossuarium]
prefix: optional
cards:
  decay-aura:
    name: Decay Aura
    kind: passive
    traits:
      - on: turnStart
        steps: [{ do: manual, text: "Give 1 Taint to each enemy 3 hexes from you or nearer." }]
