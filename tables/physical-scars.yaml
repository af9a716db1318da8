name: Physical Scars
about: What is left when the body has mended as far as it will.
icon: scar-wound
die: 20
rows:
  - name: Shattered Leg
    text: The casket has learned the limp.
    traits: [{ modify: movement, by: -1 }]
  - name: Blinded Eye
    text: Far things all seem equally far.
    traits: [{ modify: targetNumber, by: 1, if: [{ is: melee, not: true }, { count: range, atLeast: 3 }] }]
  - name: Crushed Hand
    text: The left will close on a shield's strap, and on nothing finer.
    traits: [{ grant: noLeftGrip }]
  - name: Punctured Lung
    text: Is out of breath before the hatch is shut.
    traits: [{ on: missionStart, steps: [{ do: gain, what: heat, amount: 1 }] }]
  - name: Nerve Damage
    text: Old pains answer each new one.
    traits: [{ on: drewDamage, steps: [{ do: gain, what: heat, amount: 1 }] }]
  - name: Skull Fracture
    text: Can keep fewer things in mind at once.
    traits: [{ modify: draw, by: -1 }]
  - name: Broken Ribs
    text: They set crooked, and feel every jolt.
    traits:
      [{ on: attacked, if: [{ count: amount, atLeast: 4 }], steps: [{ do: gain, what: heat, amount: 1 }] }]
  - name: Severed Fingers
    text: Reaches for the controls with what is not there.
    traits: [{ modify: initiative, by: -1 }]
  - name: Scarred Throat
    text: Has no voice left.
    traits: [{ on: missionStart, steps: [{ do: manual, text: "Make yourself understood by signs alone." }] }]
  - name: Iron Jaw
    text: Was put back together with plates and wire.
    traits: [{ modify: defense, by: 1 }, { modify: movement, by: -1 }]
  - name: Reinforced Bones
    text: Each break has healed thicker.
    traits: [{ modify: reduction, by: 1, if: [{ count: amount, atLeast: 2 }, { count: amount, atMost: 2 }] }]
  - name: Adaptive Reflexes
    text: Has forgotten how to stand at ease.
    traits:
      - { modify: initiative, by: 1 }
      - { on: missionStart, steps: [{ do: gain, what: heat, amount: 1 }] }
  - name: Endurance Conditioning
    text: No longer hears the body's warnings.
    traits: [{ modify: maxSp, by: 1 }, { modify: strainRoll, by: 1 }]
  - name: Prosthetic Limb
    text: The left arm is Dwarven work, and whatever it holds is riveted on.
    traits:
      - on: missionStart
        steps:
          [{ do: manual, text: "Keep the left hand's equipment as it is, and add 1 damage to its attacks." }]
  - name: Old Wound
    text: It aches just before a mistake.
    traits:
      [{ on: missionStart, steps: [{ do: manual, text: "You may roll any one die again on this mission." }] }]
  - name: Battle Scars
    text: The face alone is worth +1 on a check to intimidate, and every enemy picks it out.
    traits: [{ grant: taunt }]
  - name: Survivor's Grit
    text: Has been this close before, and knows the way back.
    traits: [{ modify: targetNumber, by: -2, if: [{ count: hp, atMost: 5 }] }]
  - name: Dead Nerves
    text: Learns of a wound by seeing it.
    traits:
      - on: missionStart
        steps: [{ do: manual, text: "Pain has no effect on you. Play as if you did not know your HP." }]
  - name: Unbreakable
    text: Has one death in hand.
    rare: true
    traits: [{ on: lethal, limit: career, steps: [{ do: recover, amount: 1, regardless: true }] }]
  - name: Your Choice
    text: Take any row of this table but Unbreakable.
    free: true
