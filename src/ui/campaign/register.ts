export function registerCampaign(): void {}
