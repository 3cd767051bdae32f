import { type Command, InvalidArgumentError } from "commander";

export function number(min: number, max = Number.MAX_SAFE_INTEGER, pattern = /^\d+$/): (text: string) => number {
  return (text) => {
    if (pattern.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(
      `Give a number ${max < Number.MAX_SAFE_INTEGER ? `from ${min} to ${max}` : `of at least ${min}`}.`,
    );
  };
}

export const port = number(1, 65_535);

export function withHome(base: Command): Command {
  return base.option(
    "--home <dir>",
    "where data and settings live (default: LONGHAND_HOME, or a folder of your user's)",
  );
}

/** A command that talks to the running Longhand, or starts one for as long as it takes. */
export function clientCommand(program: Command, name: string, description: string): Command {
  const command = withHome(program.command(name).description(description)).option("--json", "print the result as JSON");
  for (const flag of ["--port <n>", "--temporal-port <n>", "--ui-port <n>"])
    command.addOption(command.createOption(flag).argParser(port).hideHelp());
  return command;
}
