import workerpool from "workerpool";
import { simulateCell } from "./coverage";

workerpool.worker({ simulateCell });
