// A browser slows a hidden tab's own timers to one a second or less, but not its workers'.
const TICK_MILLISECONDS = 34;

setInterval(() => postMessage(undefined), TICK_MILLISECONDS);
