// What the build puts before `python.js`: Pyodide's two scripts, its lock file and `runner.py`.
declare const _createPyodideModule: unknown;
declare const LOCK: object;
declare const RUNNER: string;
declare function loadPyodide(options: object): Promise<{
  runPython(code: string): (job: string, ready: () => void, report: (text: string) => void) => void;
}>;
