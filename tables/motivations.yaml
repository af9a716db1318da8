name: Pilot Motivations
about: Why a pilot climbs back in.
icon: burning-passion
die: 20
rows:
  - name: Redemption
    text: Owes a debt that only danger seems to pay down.
  - name: Revenge
    text: Keeps a short list of names, and means to finish it.
  - name: Glory
    text: Would take a song over a long life.
  - name: Wealth
    text: Has a sum in mind, and it keeps growing.
  - name: Protection
    text: Someone behind the wall sleeps soundly because of them.
  - name: Duty
    text: Gave their word, and has nothing else of value.
  - name: Curiosity
    text: Each mission is a chance to see how the Engine works.
  - name: Madness
    text: Had a reason once, and lost it somewhere in the Taint.
  - name: Faith
    text: Was called to this, and does not argue with the caller.
  - name: Escape
    text: Nobody can see a face through a visor.
  - name: Addiction
    text: Feels half asleep whenever the threads are out.
  - name: Love
    text: Does it all for one person, who may not know.
  - name: Hatred
    text: One banner on the horizon is enough to set them off.
  - name: Morbid Curiosity
    text: Wants to be close by when things come apart.
  - name: Belonging
    text: The crew saved them a place at supper, and that settled it.
  - name: Survival
    text: Pilots eat first.
  - name: Legacy
    text: Wants one thing to be standing in a hundred years because of them.
  - name: Nihilism
    text: It all ends soon, and the view is better from up here.
  - name: Hope
    text: Expects better days, against all the evidence.
  - name: Unknown
    text: Wakes already walking towards the casket, and cannot say why.
