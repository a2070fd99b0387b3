/** Every fragment names its message's queue. The retail client drops what comes on the wrong one. */
export const Queue = {
  control: 2,
  actions: 3,
  login: 4,
  data: 5,
  interface: 9,
  objects: 10,
} as const;
export type Queue = (typeof Queue)[keyof typeof Queue];
