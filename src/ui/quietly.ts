/** Storage may be blocked or full, and what it holds may be anything. The game plays on regardless. */
export function quietly<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}
