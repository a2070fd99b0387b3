import { expect, test } from "vitest";
import { takeRetailFlags } from "../../src/cli/retail-flags.ts";

const take = (line) => takeRetailFlags(line.split(" "));

test.each([
  ["-a ada -v pw -h a.example:9050 -rodat on", 9050, "pw"],
  ["-h a.example -p 9050 -a ada:pw -rodat Off", 9050, "pw"],
  ["-h a.example -a ada:p:w", 9000, "p:w"],
  ["-v --help -a ada -h a.example", 9000, "--help"],
  ["-v -h -a ada -h a.example", 9000, "-h"],
])("%s", (line, port, password) => {
  const login = {
    server: { address: "a.example", port },
    credentials: { account: "ada", password },
  };
  expect(take(line)).toEqual({ login, rest: [] });
});

test("acdream's own options may stand among them", () => {
  const { rest } = take("--dat-dir ac -a ada:pw --no-open -h a.example");
  expect(rest).toEqual(["--dat-dir", "ac", "--no-open"]);
});

test.each(["-h", "--no-open -h", "run bot.ts -a x -h y", "sandbox -h serve"])(
  "%s is left to acdream",
  (line) => expect(take(line)).toEqual({ rest: line.split(" ") }),
);

test.each([
  ["-a ada -v secret", "The server is missing"],
  ["-h a.example -v secret", "The account is missing"],
  ["-h a.example -a ada", "The password is missing"],
  ["-h a.example -a ada -v", "-v needs a value"],
  ["-h a.example -p x -a ada:secret", '"x" is not a port'],
  ["-h a.example -a ada:secret -rodat maybe", "on or off"],
])("%s is refused, without the password", (line, cause) => {
  expect(() => take(line)).toThrow(new RegExp(`^(?!.*secret).*${cause}`));
});
