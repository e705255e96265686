import type { Solver } from "../workers/solver.ts";
import { WorkerClient } from "./worker.ts";

/** For what the library answers at once. Searches have workers of their own, since stopping one ends its worker. */
export const library = new WorkerClient<Solver>("solver");
