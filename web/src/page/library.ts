import type { Solver } from "../workers/solver.ts";
import { Service } from "./service.ts";

/** For what the library answers at once. Searches have workers of their own, since stopping one ends its worker. */
export const library = new Service<Solver>("solver");
