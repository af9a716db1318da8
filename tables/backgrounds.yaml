name: Pilot Backgrounds
about: The life that a pilot left for the casket.
icon: village
die: 20
rows:
  - name: Farm Hand
    text: Knew the weather and the soil, and took the first casket they saw for a barn.
  - name: Refugee
    text: Reached the gate with one bundle, and has no other gate to try.
  - name: Orphan
    text: Was raised by alleys, and trusts steel sooner than people.
  - name: Blacksmith
    text: Can hear a bad rivet from across the yard.
  - name: Healer
    text: Set bones for years, and still counts the ones that they break.
  - name: Engineer
    text: Drew plans for these machines, and knows which corners were cut.
  - name: Scout
    text: Walked ahead of the column, and misses being able to hide.
  - name: Soldier
    text: Stood in the line on foot, and keeps the habits of the drill square.
  - name: City Guard
    text: Kept order in streets that are no longer there.
  - name: Mercenary
    text: Reads the contract twice, and honours it to the letter only.
  - name: Priest
    text: Traded the pulpit for the capsule, and calls it the same work.
  - name: Noble
    text: Has a title, a signet ring, and no land to go with either.
  - name: Scholar
    text: Has read about every horror on the road, and met none of them.
  - name: Merchant
    text: Knows the price of each plate on the casket, and of its pilot.
  - name: Criminal
    text: Was offered the rope or the threads, and some days doubts the choice.
  - name: Exile
    text: May not go home, and will not say what the charge was.
  - name: Cultist
    text: Knelt to the Engine once, and feels it still when the threads go in.
  - name: Nomad
    text: Has never wintered twice in one place, until now.
  - name: Child of War
    text: Learned to walk between the feet of caskets, and thinks peace a fable.
  - name: Mystery
    text: Walked out of the wastes with no name, and hands that knew the controls.
