export { grantBargain } from "./bargains";
export { awardXp, offerScar } from "./earning";
export { feedCore } from "./energy";
export { recall, retire } from "./retirement";
export { chooseGrowth, rollGrowth, waiveGrowth } from "./rolling";
export { usePower } from "./powers";
export { willpowerSave } from "./willpower";
