// What a screen's form holds, kept through a reload. Each tab has its own.

const keyOf = (screen: string): string => `maxtile-${screen}`;

export function keep(screen: string, fields: Record<string, string>): void {
  try {
    // If the new record does not fit, an older one must not come back in its place.
    sessionStorage.removeItem(keyOf(screen));
    sessionStorage.setItem(keyOf(screen), JSON.stringify(fields));
  } catch {
    // The browser may forbid storage, or be full. The form still works.
  }
}

export function kept(screen: string): Partial<Record<string, string>> {
  try {
    return { ...JSON.parse(sessionStorage.getItem(keyOf(screen)) ?? "{}") };
  } catch {
    return {};
  }
}
