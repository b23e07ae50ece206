// Makes Ctrl-Z last an hour by the process's clock, and no time by the wall's.
const { kill, uptime } = process;
let hours = 0;
process.kill = (pid, signal) => (signal === 'SIGTSTP' ? hours++ : kill(pid, signal));
process.uptime = () => uptime() + 3600 * hours;
