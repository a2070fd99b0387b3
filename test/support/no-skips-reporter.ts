/** Fails the run when a test was skipped: CI has the browser and the conformance data. */
export default class NoSkipsReporter {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    for (const test of skipped) console.error(`Skipped: ${test.fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  }
}
