/** The public API of the npm package. All of it must keep working in every later release. */

import start, { Simulation as Engine } from "#engine";
import { engineModule } from "#module";
import type { CommandResult, Explanation, Pod, Simulation, SimulationOptions } from "./types.js";

export type * from "./types.js";

let started: Promise<unknown> | undefined;

/** Loads the engine, the first time, and returns an empty cluster at time zero. */
export async function createSimulation(options: SimulationOptions = {}): Promise<Simulation> {
  started ??= start({ module_or_path: engineModule() }).catch((error: unknown) => {
    // The next call tries again, since a failed download may be a passing fault.
    started = undefined;
    throw error;
  });
  await started;
  const release = options.kubernetes === undefined ? undefined : text(options.kubernetes, "the Kubernetes release");
  return wrap(new Engine(seedText(options.seed ?? 0), release, String(options.workLimit ?? 1)));
}

function wrap(created: Engine): Simulation {
  let alive: Engine | undefined = created;
  const engine = () => {
    if (!alive) throw new Error("this simulation has been disposed of. Make another with createSimulation");
    return alive;
  };
  const run = (script: string): CommandResult[] => engine().run(text(script, "the script"));
  const dispose = () => {
    const freed = alive;
    alive = undefined;
    freed?.free();
  };
  return {
    dispose,
    // Not every runtime has the symbol.
    ...(Symbol.dispose && { [Symbol.dispose]: dispose }),
    get time() {
      return engine().seconds();
    },
    run,
    step(seconds = 1) {
      if (!Number.isFinite(seconds) || seconds < 0) {
        throw new RangeError(`step takes a number of seconds that is not negative, not ${seconds}`);
      }
      run(`sleep ${seconds}`);
    },
    pods: (): Pod[] => engine().pods(),
    why(pod, namespace = "default"): Explanation {
      const [result] = run(`lab why ${word(pod, "the pod's name")} -n ${word(namespace, "the namespace")} -o json`);
      if (result?.exitCode !== 0) {
        throw new Error(result?.stderr.trim());
      }
      return JSON.parse(result.stdout);
    },
  };
}

function seedText(seed: string | number): string {
  if (typeof seed === "number" && !Number.isSafeInteger(seed)) {
    throw new RangeError(`the seed ${seed} is not a whole number that JavaScript holds exactly; pass it as a string`);
  }
  return String(seed);
}

/** Callers without TypeScript can pass anything, and the engine's memory must only ever be given a string. */
function text(value: string, what: string): string {
  if (typeof value !== "string") {
    throw new TypeError(`${what} must be a string, not ${typeof value}`);
  }
  return value;
}

/** Quotes a value as one word of a command. */
function word(value: string, what: string): string {
  return `'${text(value, what).replaceAll("'", "'\\''")}'`;
}
