// Imported into a process, it reports the peak memory in bytes on standard error.

process.on("exit", () => console.error(process.resourceUsage().maxRSS * 1024));
