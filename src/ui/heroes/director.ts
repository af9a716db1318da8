import { attempt } from "../../actions/attempt";
import { api } from "../../api";
import { heroPiece } from "../../data/heroes/pieces";
import { everyActor } from "../../data/world";
import type { Parts, WindowOptions } from "../../platform/applications";
import { templatePath } from "../../platform/system";
import { byName, notify, t } from "../../platform/text";
import { conditionOf, isDown } from "../../rules/heroes/condition";
import { REWARD } from "../../rules/heroes/rewards";
import { pressable } from "../common/clicks";
import { PenanceWindow, type WindowSubject } from "../common/window";
import type { HeroActor } from "./pool";

export function openDirector(): Promise<unknown> {
  return new DirectorWindow().open();
}

interface DirectorView {
  down: { uuid: string; name: string; img: string | null; status: string }[];
  most: number;
  awards: { field: string; name: string; img: string | null; inHand: number; points: unknown }[];
}

/** The GM's two calls: the next scene, and the end of the session with its rewards. */
class DirectorWindow extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-heroes"],
    window: { title: "PENANCE.Hero.director.title", icon: "fa-solid fa-clapperboard" },
    actions: pressable({ nextScene: () => attempt(() => api.nextScene()) }),
  };

  static override PARTS: Parts = { form: { template: templatePath("heroes/director") } };

  protected subject(): WindowSubject {
    return [];
  }

  protected view(): DirectorView {
    const everyone = everyActor().filter((actor) => actor.isType("hero"));
    return {
      down: everyone.flatMap((actor) => {
        const hero = heroPiece(actor);
        const status = conditionOf(hero) === "out" ? "Status.sittingOut" : "Status.knockedOut";
        const { name } = actor.token ?? actor;
        return isDown(hero) ? { uuid: actor.uuid, name, img: actor.img, status: t(status) } : [];
      }),
      most: REWARD.max,
      awards: this.#awards().map(({ hero, points }) => ({
        field: fieldOf(hero),
        name: hero.name,
        img: hero.img,
        inHand: hero.system.points,
        // An emptied field stays empty, and is refused by name.
        points: fieldOf(hero) in this.values ? this.values[fieldOf(hero)] : points,
      })),
    };
  }

  /** Players' heroes start at the least reward, and any others at none. */
  #awards(): { hero: HeroActor; points: number }[] {
    return game.actors.contents
      .flatMap((actor: Actor.Implementation) =>
        actor.isType("hero") && actor.system.role === "hero" ? [actor] : [],
      )
      .sort(byName)
      .map((hero) => ({ hero, points: this.number(fieldOf(hero), hero.hasPlayerOwner ? REWARD.min : 0) }));
  }

  protected async act(): Promise<boolean> {
    const awards = this.#awards().filter(({ points }) => points > 0);
    if (awards.length > 0) return (await attempt(() => api.endSession(awards))) !== null;
    notify("warn", t("Hero.director.noAwards"));
    return false;
  }
}

function fieldOf({ id }: HeroActor): string {
  return `points-${id ?? ""}`;
}
