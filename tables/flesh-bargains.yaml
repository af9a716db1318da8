name: Flesh Bargains
about: What each faction's surgeons offer, and what they ask for it.
icon: scalpel
rows:
  - name: Martyr's Stigmata
    faction: church
    scrap: 2
    wounds: 1
    text: Five wounds that shine, and never close.
    aura: { within: 1, traits: [{ modify: defense, by: 1 }] }
    traits:
      - { modify: defense, by: 2 }
      - {
          on: lethal,
          limit: mission,
          steps:
            [
              { do: recover, amount: 1, regardless: true },
              { do: manual, text: "The GM flips a Trauma card for you." },
            ],
        }
  - name: Blessed Constitution
    faction: church
    scrap: 1
    text: Anointed down to the marrow.
    traits:
      - { on: lethal, limit: mission, steps: [{ do: recover, amount: 5, regardless: true }] }
      - {
          on: missionStart,
          steps:
            [
              {
                do: manual,
                text: "Recover 1 each turn on holy ground, and take no healing from necromancy.",
              },
            ],
        }
  - name: Faith Shield Matrix
    faction: church
    scrap: 3
    wounds: 2
    text: A lattice of relics under the ribs.
    aura: { within: 2, traits: [{ modify: defense, by: 1 }] }
    traits:
      - { modify: reduction, by: 1, limit: turn }
      - {
          on: missionStart,
          steps:
            [
              {
                do: manual,
                text: "Allies within 2 hexes share your reduction. Once, you may take all the damage meant for them.",
              },
            ],
        }
  - name: Purification Aura
    faction: church
    scrap: 2
    wounds: 1
    trauma: true
    text: Was scoured clean, and remembers it.
    traits:
      - { on: turnStart, if: [{ count: taint, atLeast: 1 }], steps: [{ do: remove, what: taint, amount: 1 }] }
      - {
          on: missionStart,
          steps:
            [
              {
                do: manual,
                text: "Enemies within 2 hexes start their turns 1 SP short, and can give you no Taint.",
              },
            ],
        }
  - name: Resurrection Pact
    faction: church
    scrap: 5
    wounds: 3
    taint: 1
    text: The Church holds a note on their soul.
    traits:
      - {
          on: destroyed,
          steps:
            [
              {
                do: manual,
                text: "If this kills you, you wake at home after the mission with two Trauma cards. Renewing the pact costs 3 Scrap.",
              },
            ],
        }
  - name: Holy Weapon Blessing
    faction: church
    scrap: 2
    text: The sword hand has been consecrated.
    traits:
      - { modify: damage, by: 1, if: [{ count: taint, of: target, atLeast: 3 }] }
      - {
          on: missionStart,
          steps:
            [
              {
                do: manual,
                text: "The blessing costs 1 Scrap a mission, and will not harm a holy target that is still unhurt.",
              },
            ],
        }
  - name: Ironclad Plating
    faction: dwarves
    scrap: 3
    wounds: 2
    text: Riveted to the bone, and too heavy for light armour.
    traits:
      - { modify: defense, by: 1 }
      - { modify: reduction, by: 1, limit: turn }
  - name: Runic Infusion
    faction: dwarves
    scrap: 2
    text: The skeleton has been engraved.
    traits:
      - { on: turnStart, steps: [{ do: gain, what: runes, amount: 1 }] }
      - {
          on: missionStart,
          steps: [{ do: manual, text: "You can hold 2 more Runes, and rune cards deal 1 more damage." }],
        }
  - name: Forge Heart
    faction: dwarves
    scrap: 4
    wounds: 2
    taint: 1
    text: It has to be stoked each morning.
    traits:
      - { modify: damage, by: 1, if: [{ count: heat, atLeast: 5 }] }
    power:
      {
        name: Forge Heart,
        kind: utility,
        price: [{ what: heat, amount: 2 }],
        steps: [{ do: recover, amount: 1 }],
      }
  - name: Stoneblood
    faction: dwarves
    scrap: 3
    wounds: 1
    text: It runs like mortar, and wears off after five missions.
    traits:
      - { modify: evasion, by: 1 }
      - {
          on: missionStart,
          steps:
            [
              {
                do: manual,
                text: "Recover 1 each turn on stone or metal, and cross rubble at no extra cost.",
              },
            ],
        }
  - name: Ancestor's Blessing
    faction: dwarves
    scrap: 5
    wounds: 3
    text: The whole line crowds into the capsule, and will have no fae artefact near it.
    traits:
      - { modify: defense, by: 1 }
    power:
      {
        name: Ancestor's Blessing,
        kind: utility,
        limit: mission,
        steps: [{ do: effect, until: thisTurn, traits: [{ modify: rerolls, by: 2 }] }],
      }
  - name: Underground Attunement
    faction: dwarves
    scrap: 2
    text: Hears through the soles of the feet.
    traits:
      - {
          on: missionStart,
          steps:
            [
              {
                do: manual,
                text: "Below ground, each hex costs 1 SP less, you sense enemies through 4 hexes of rock, and no ambush or cave-in surprises you.",
              },
            ],
        }
  - name: Root Network Integration
    faction: elves
    scrap: 2
    wounds: 1
    text: Has rootlets where the nerves were.
    traits:
      - {
          on: missionStart,
          steps:
            [
              {
                do: manual,
                text: "In forest, recover 1 each turn, pay 1 SP less a hex and see through 4 hexes of it.",
              },
            ],
        }
      - { on: settlementPhase, steps: [{ do: manual, text: "Each rest heals one of your Wounds." }] }
  - name: Leaf Dance Mastery
    faction: elves
    scrap: 3
    text: The joints have been loosened until they sway.
    traits:
      - { modify: damage, by: 1, if: [{ count: moved, atLeast: 1 }] }
      - { grant: surefooted }
  - name: Bleed Infusion
    faction: elves
    scrap: 2
    wounds: 1
    taint: 2
    text: The blood is mostly venom now.
    traits:
      - { on: hit, steps: [{ do: gain, to: target, what: bleed, amount: 1 }] }
      - {
          on: missionStart,
          steps:
            [
              {
                do: manual,
                text: "Your Bleed deals 1 more, and at 5 it poisons for another 1 a turn. Poison cannot touch you.",
              },
            ],
        }
  - name: Photosynthesis Core
    faction: elves
    scrap: 2
    text: Is faintly green, and wilts indoors.
    traits:
      - {
          on: missionStart,
          steps:
            [
              {
                do: manual,
                text: "Under the sun, recover 1 each turn. In darkness, your attacks deal 1 less damage.",
              },
            ],
        }
  - name: Verdant Immortality
    faction: elves
    scrap: 5
    wounds: 2
    text: Will never sicken or grow old.
    traits:
      - { on: lethal, limit: mission, steps: [{ do: recover, amount: 2, regardless: true }] }
      - { on: missionEnd, steps: [{ do: manual, text: "If you are at half your HP or less, recover 1." }] }
  - name: Thorn Manifestation
    faction: elves
    scrap: 3
    wounds: 1
    text: Cannot be embraced.
    traits:
      - { on: attacked, if: [{ is: melee }], steps: [{ do: damage, to: attacker, amount: 1 }] }
      - {
          on: missionStart,
          steps: [{ do: manual, text: "You can carry no shield, and may attack with your thorns for 2d6." }],
        }
  - name: Carapace Grafting
    faction: ossuarium
    scrap: 3
    wounds: 2
    taint: 3
    text: A shell beneath the skin, which mends in the dark by 1 a turn and suffers no plating over it.
    traits:
      - { modify: defense, by: 2 }
      - { modify: reduction, by: 1, limit: turn }
      - { on: missionEnd, steps: [{ do: gain, what: taint, amount: 1 }] }
  - name: Undead Regeneration
    faction: ossuarium
    scrap: 2
    wounds: 1
    taint: 2
    text: Everything grows back within a mission, a little worse to look at.
    traits:
      - { on: turnStart, steps: [{ do: recover, amount: 1 }] }
  - name: Plague Touch
    faction: ossuarium
    scrap: 3
    taint: 4
    text: Is a danger to any town that takes them in.
    traits:
      - {
          on: hit,
          steps: [{ do: effect, to: target, until: endOfNextTurn, traits: [{ grant: cannotRecover }] }],
        }
      - { on: attacked, if: [{ is: melee }], steps: [{ do: gain, to: attacker, what: taint, amount: 1 }] }
      - { on: missionStart, steps: [{ do: manual, text: "Undead allies near you deal 1 more damage." }] }
  - name: Bone Armor Casting
    faction: ossuarium
    scrap: 2
    wounds: 1
    text: Wears the skeleton on the outside.
    traits:
      - { modify: defense, by: 1 }
      - { modify: reduction, by: 1, if: [{ count: amount, atLeast: 2 }] }
      - {
          on: missionStart,
          steps:
            [
              {
                do: manual,
                text: "You may hurl bones for 2d6, and your equipment takes twice the damage to destroy.",
              },
            ],
        }
  - name: Soulbound Anchor
    faction: ossuarium
    scrap: 4
    wounds: 2
    taint: 5
    text: The soul has been nailed in, and nobody else can raise it.
    traits:
      - { on: missionEnd, steps: [{ do: gain, what: taint, amount: 1 }] }
      - { on: destroyed, steps: [{ do: manual, text: "You get up again after the mission, at 1 HP." }] }
  - name: Decay Mastery
    faction: ossuarium
    scrap: 2
    taint: 1
    text: Rot comes when it is called.
    traits:
      - {
          on: missionStart,
          steps:
            [
              {
                do: manual,
                text: "You may foul the hexes that you leave. An enemy takes 1 damage each turn that it stands in one.",
              },
            ],
        }
  - name: The Glamour Pact
    faction: wyrd
    scrap: 3
    wounds: 1
    text: Has mirrors for eyes.
    traits:
      - { modify: maxSp, by: 1 }
      - {
          on: missionStart,
          steps: [{ do: manual, text: "One Illusion card costs you no Heat on this mission." }],
        }
      - {
          on: missionEnd,
          steps: [{ do: manual, text: "Roll a d6. On 1–2, the GM flips a Trauma card for you." }],
        }
  - name: Wyrd Infusion
    faction: wyrd
    scrap: 3
    wounds: 1
    text: Shards stud the spine, and each mission leaves some harmless new oddity.
    traits:
      - { modify: maxSp, by: 1 }
      - { on: missionStart, steps: [{ do: manual, text: "Your magic gives 1 less Heat, down to 1." }] }
  - name: Desert Forged
    faction: nomads
    scrap: 3
    wounds: 1
    text: Woven skin, which no climate can scorch.
    traits:
      - { modify: maxSp, by: 1 }
      - { modify: initiative, by: 1 }
      - { on: missionStart, steps: [{ do: manual, text: "Pay 5 Credits for coolant, or take 1d6 damage." }] }
  - name: Flesh Equity
    faction: exchange
    scrap: 3
    wounds: 1
    text: The organs are leased. Owes the Exchange 500 Credits by the campaign's end, or the rest of the body.
    traits:
      - { modify: maxSp, by: 1 }
      - { on: missionEnd, steps: [{ do: manual, text: "Collect a dividend of 10 Credits." }] }
  - name: Slag Heart
    faction: crucible
    scrap: 3
    wounds: 1
    text: Was poured again, in a hotter mould.
    traits:
      - { modify: maxSp, by: 1 }
  - name: Final Metamorphosis
    faction: vestige
    scrap: 3
    wounds: 1
    text: Has finished becoming the animal, and strangers react at −2.
    traits:
      - { modify: maxSp, by: 1 }
      - {
          on: missionStart,
          steps:
            [
              { do: gain, what: biomass, amount: 2 },
              {
                do: manual,
                text: "Biomass prices are 1 less. Pass a Willpower save, or give one turn to attacking whoever is nearest.",
              },
            ],
        }
  - name: Neural Integration
    faction: emergent
    scrap: 3
    wounds: 1
    text: Says "we", and means it.
    traits:
      - { modify: maxSp, by: 1 }
      - {
          on: missionStart,
          steps:
            [
              {
                do: manual,
                text: "Each turn, another Emergent pilot may draw a card by you. With no ally on the field, take −1 on every roll.",
              },
            ],
        }
