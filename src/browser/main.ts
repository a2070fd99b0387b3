import { Audio } from "../audio/audio.ts";
import { startOnGesture } from "../audio/gesture.ts";
import { messageOf } from "../common/errors.ts";
import { endAllStays } from "../macro/hosting/keeper.ts";
import { macro } from "../macro-ui/page-feature.ts";
import { team as teamFeature } from "../macro-ui/team/page-feature.ts";
import { SoundType } from "../protocol/messages/constants/effects.ts";
import { QUALITIES } from "../render/quality.ts";
import { suggestQuality } from "../render/renderer.ts";
import { FEATURES } from "../ui/features/list.ts";
import { showInterface, showProblem } from "../ui/interface.tsx";
import { backOut } from "../ui/keys/obey.ts";
import { Page } from "../ui/page.ts";
import { automate, IDLE_AUTOMATION } from "./automation.ts";
import { keepChatLogs } from "./chat-logs/keep.ts";
import { Content } from "./content.ts";
import { Display } from "./display.ts";
import { warnIn } from "./faults.ts";
import { clock, runFrames } from "./frame-loop.ts";
import { FrameRunner } from "./frame-runner.ts";
import { attachDevices } from "./input/devices.ts";
import { Outputs } from "./outputs.ts";
import { keepOptions } from "./stored-options.ts";
import { TabTeam } from "./team/tab-team.ts";
import { chooseVenue } from "./venues/choose.ts";
import { Inbox } from "./workers/inbox.ts";

const view = document.getElementById("view") as HTMLElement;
const root = document.getElementById("interface") as HTMLElement;

async function start(): Promise<void> {
  const page = new Page([...FEATURES, macro, teamFeature]);
  const quality = suggestQuality();
  page.options.value = { ...page.options.value, quality };
  let onScreen = page;
  const warn = (problem: unknown): void => warnIn(onScreen, problem);

  const venue = await chooseVenue(root);
  addEventListener(
    "focus",
    keepOptions(page, venue.settings, (text) => onScreen.notify(text)),
  );
  const logChatOf = keepChatLogs(page, venue.local, warn);
  const inbox = new Inbox(clock);
  const content = new Content(venue.files, { warn, inbox });
  const { records, graphics } = content.decoders;
  const display = new Display(view, graphics, QUALITIES[page.options.value.quality], warn);
  const devices = attachDevices(view, page.features.keys, {
    isPlaying: () => ["world", "explorer", "replay"].includes(onScreen.screen.value.kind),
    backOut: () => backOut(onScreen),
  });
  const audio = new Audio({ records, random: Math.random, warn });
  startOnGesture(audio);
  root.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("button")) audio.play(SoundType.buttonPress);
  });
  const frameRunner = new FrameRunner(display, devices, page);
  await content.ownFiles();
  const outputs = new Outputs(frameRunner, audio, content, page.options);
  const team = new TabTeam({ venue, content, outputs, page, logChatOf });

  runFrames((dt, isVisible) => {
    frameRunner.frame(dt, isVisible);
    display.profiler.enter("team and sound");
    team.advance(dt);
    const { viewpoint } = frameRunner;
    inbox.renew(dt, isVisible ? frameRunner.pace : "hurried");
    audio.setMuted(!isVisible);
    if (viewpoint?.effects) audio.listen(viewpoint.effects, viewpoint.camera.position);
    else audio.leave();
    display.profiler.enter("interface");
  });
  // In the capturing phase, so that what it stores is there when requests are last sent.
  addEventListener("pagehide", endAllStays, { capture: true });
  addEventListener("pagehide", () => team.logOutAll());
  window.acdream = automate(() => team.shown.peek().commands, frameRunner);
  team.shown.subscribe((member) => {
    onScreen = member.page;
    showInterface(root, member, member.serial);
  });
}

window.acdream = IDLE_AUTOMATION;
start().catch((error) => showProblem(root, messageOf(error)));
