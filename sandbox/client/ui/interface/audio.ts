import { game } from "../../core";

interface SoundData {
  src: string;
  volume?: number;
}

const EVENT = "playAudio";

/** The source of every sound that this tab was asked to play. */
export const sounds: string[] = [];

export const AudioHelper = {
  play(data: SoundData, broadcast: unknown = false): Promise<void> {
    if (broadcast) game.socket.emit(EVENT, data);
    sounds.push(data.src);
    // Foundry's own sounds are not here, and a browser plays nothing until its user has pressed something.
    if (!data.src.startsWith("systems/") || !navigator.userActivation.hasBeenActive) return Promise.resolve();
    const audio = new Audio(`/${data.src}`);
    audio.volume = data.volume ?? 1;
    return audio.play().catch((error: unknown) => {
      console.warn(`The sound ${data.src} could not be played.`, error);
    });
  },
};

export function listenForSounds(): void {
  game.socket.on(EVENT, (data: SoundData) => void AudioHelper.play(data));
}
