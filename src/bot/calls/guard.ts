// What every call from a script passes through.
import { type Check, isAsync, isRecord, verify } from "./checks.ts";
import { paced } from "./pacing.ts";

/** A call's parameters by name, in order. */
export type Signature = Readonly<Record<string, Check>>;

export type Method = (...values: never[]) => unknown;

/** One for each method, so that a method without one does not compile. */
export type Signatures<Instance> = {
  readonly [Name in keyof Instance as Instance[Name] extends Method ? Name : never]: Signature;
};

/** Gives the arguments that the call should use, or throws a TypeError that names the one at fault. */
export function checkArguments(call: string, signature: Signature, given: unknown[]): unknown[] {
  const values: unknown[] = [];
  for (const name in signature)
    values.push(verify(signature[name], given[values.length], `${call}: ${name}`));
  // Other extras are let be, since `forEach` and the like pass their own.
  const extra = given[values.length];
  if (!isRecord(extra)) return values;
  throw new TypeError(`${call} takes no further options: {${Object.keys(extra).join(", ")}}.`);
}

export function checked<Call extends Method>(name: string, signature: Signature, call: Call): Call {
  const guarded = function (this: object, ...given: unknown[]): unknown {
    return Reflect.apply(call, this, checkArguments(name, signature, given));
  };
  return guarded as Method as Call;
}

/** Holds a call to its signature. One that is awaited rejects instead of throwing, and is paced. */
export function guard(
  name: string,
  signature: Signature,
  call: Method,
  isAwaited: boolean,
): Method {
  const guarded = checked(name, signature, call);
  return isAwaited ? paced(guarded) : guarded;
}

export function guardMethods(
  { prototype }: { prototype: object },
  signatures: Readonly<Record<string, Signature>>,
): void {
  for (const [name, signature] of Object.entries(signatures)) {
    const method: Method = Reflect.get(prototype, name);
    Reflect.set(prototype, name, guard(name, signature, method, isAsync(method)));
  }
}
