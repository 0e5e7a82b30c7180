/** The types of the public API. Later releases may add properties to the objects that it returns. */

export interface SimulationOptions {
  /** Decides generated names and ties; 0 by default. Seeds have 64 bits, so pass a large one as a string. */
  seed?: string | number;
  /** The Kubernetes release, such as "1.36"; "1.34" by default. A `lab use kubernetes` as the first command wins. */
  kubernetes?: string;
  /** Lets each `run` or `step` do this many times the usual work before it throws. A whole number, 1 by default. */
  workLimit?: number;
}

/** `Disposable` in a project whose `lib` has it, and nothing in one that does not. */
type DisposableIfKnown = SymbolConstructor extends { readonly dispose: infer Key extends symbol }
  ? { [Own in Key]: () => void }
  : Record<never, never>;

/** A simulated cluster with its own clock. `using` disposes of it, where the runtime has `Symbol.dispose`. */
export interface Simulation extends DisposableIfKnown {
  /** Simulated seconds since the beginning. */
  readonly time: number;

  /**
   * Runs a script from where the simulation stands, and returns a result for each of its commands. A command that
   * fails does not stop the script.
   *
   * Throws, and changes nothing, if the script cannot be read, would wait for ever or reaches the work limit.
   */
  run(script: string): CommandResult[];

  /** Lets this many simulated seconds pass, 1 by default. It throws as `run` does. */
  step(seconds?: number): void;

  /** Every pod, oldest first. */
  pods(): Pod[];

  /** Why a pod is on its node, Pending, about to go or gone. Throws if there never was such a pod. */
  why(pod: string, namespace?: string): Explanation;

  /** Frees its memory for later simulations. Any other use of it then throws, and a second call does nothing. */
  dispose(): void;
}

/** What one command did, as `schedlab run --json` prints it. */
export interface CommandResult {
  /** Where the command starts in the script that was given, from 1. */
  line: number;
  /** Null for a command that is still waiting in the background. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

/** A pod in brief. For the whole object, run `kubectl get pod NAME -o json`. */
export interface Pod {
  namespace: string;
  name: string;
  /** The top of its chain of owners, or the pod itself. */
  workload: { kind: string; name: string };
  node: string | null;
  /** The STATUS column of `kubectl get pods`. */
  status: string;
  ready: boolean;
  /** The taint eviction controller's timer: the simulated second at which the pod goes, and the taint behind it. */
  eviction: { due: number; taint: string } | null;
}

/** What `lab why POD -o json` prints. */
export interface Explanation {
  pod: string;
  namespace: string;
  /** The answer in a few sentences, the most pressing first. */
  summary: Reason[];
  /** The nodes that passed the filters at the latest attempt. */
  feasible: string[];
  /** Weighted scores at that attempt, by node and then by plugin. */
  scores: Record<string, Record<string, number>>;
  /** The scheduler's latest attempt, with the cluster as it was then. */
  attempt: Attempt | null;
  /** Where the pod could go if it were scheduled now. */
  now: NodeVerdict[];
  /** The pod that its controller made in its place. */
  replacedBy: string | null;
}

/** One scheduling cycle. */
export interface Attempt {
  seconds: number;
  /** The node that won. */
  node: string | null;
  /** The other nodes with the winner's total. */
  tiedWith: string[];
  /** The FailedScheduling message, when no node fitted. */
  message: string | null;
  nodes: NodeVerdict[];
}

/** What the scheduler makes of one node for one pod. */
export interface NodeVerdict {
  node: string;
  outcome: "feasible" | "blocked" | "notExamined";
  /** Every reason that blocks the node. */
  reasons: Reason[];
  /** The sum of its weighted scores. */
  total: number;
}

/** A sentence. Its wording may change; `backticks` mark names. */
export interface Reason {
  text: string;
  /** The scheduler plugin that raised it, under its upstream name. */
  plugin?: string;
  /** The pod's field that it concerns, such as `spec.tolerations[0]`. */
  field?: string;
}
