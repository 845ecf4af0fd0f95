import { operatorClient } from "../../connection.ts";
import { EXIT } from "../../errors.ts";
import { count, type JsonOption, print, printTable, show } from "../../output.ts";
import { shippedConfig } from "../release.ts";
import { diagnose } from "./diagnose.ts";
import { checkStored } from "./stored.ts";

/** Fails only for a fault: a feature that was never set up is none. */
export async function runDoctor(options: JsonOption): Promise<void> {
  const plane = operatorClient();
  const status = await plane.getStatus();
  status.checks.push(...(await checkStored(plane)));
  const diagnosis = diagnose(status, shippedConfig().d1_databases[0].migrations_dir, Date.now());
  const faults = diagnosis.checks.filter((check) => check.status === "failed").length;
  if (faults > 0) process.exitCode = EXIT.failed;
  show(options, { healthy: faults === 0, ...diagnosis }, ({ checks }) => {
    printTable(checks, {
      CHECK: (check) => check.name,
      STATUS: (check) => (check.status === "failed" ? "FAILED" : check.status),
      DETAIL: (check) => check.detail,
    });
    print(`\n${faults === 0 ? "No faults" : count(faults, "fault")} found.`, faults === 0 ? "green" : "red");
  });
}
