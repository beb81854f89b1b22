/** How a host or git can start the ccx that is running now. */
export const thisProgram = { node: process.execPath, script: process.argv[1] ?? "ccx" };
