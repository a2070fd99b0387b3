import { type Report, reportOf } from "../../../game/features/appraisal/report.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { options, thing } from "../../calls/arguments.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

export type { Report };

export class AppraisalCalls extends Calls {
  async appraise(thing: Identified, options: Cancellable = {}): Promise<Report> {
    return reportOf(await this.game.appraisal.examine(thing.id, this.limit(options)));
  }
}

export const appraisal = feature({
  calls: AppraisalCalls,
  checks: {
    appraise: { thing, options },
  },
});
