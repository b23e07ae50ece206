// A write that a signal cuts short is finished later, and the next ones queue behind it. Here every write is so.
const { _write: write } = process.stdout;
process.stdout._writev = undefined;
process.stdout._write = (...args) => setTimeout(() => write.apply(process.stdout, args), 30);
