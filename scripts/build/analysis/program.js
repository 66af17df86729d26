import ts from 'typescript';

/** The type checker's view of all the code that can end up in a script. */
export function openProgram(fileNames) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const files = { include: ['src'], exclude: ['src/site', 'src/hosts/command'] };
  const parsed = ts.parseJsonConfigFileContent({ ...config, ...files }, ts.sys, process.cwd());
  const program = ts.createProgram(fileNames ?? parsed.fileNames, parsed.options);
  return { program, checker: program.getTypeChecker() };
}

export const isOurs = (node) => !node.getSourceFile().fileName.includes('/node_modules/');

/** Calls back for every node of these files. */
export function forEachNode(files, callback) {
  const visit = (node) => {
    callback(node);
    ts.forEachChild(node, visit);
  };
  files.forEach(visit);
}
