// Runs one benchmark, and sends its results to the process that started it.
const { default: measure } = await import(process.argv[2]);
process.send?.(await measure(), () => process.exit());
