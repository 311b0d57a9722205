/** The browser's storage, which a user may have blocked or filled. Nothing here throws. */

export interface Store {
  get(key: string): string | null;
  /** Null removes the key. Returns false if the value will last only until the page is left. */
  set(key: string, value: string | null): boolean;
}

function store(open: () => Storage): Store {
  const unsaved = new Map<string, string | null>();
  return {
    get(key) {
      try {
        return unsaved.has(key) ? unsaved.get(key)! : open().getItem(key);
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        if (value === null) open().removeItem(key);
        else open().setItem(key, value);
        unsaved.delete(key);
        return true;
      } catch {
        unsaved.set(key, value);
        return false;
      }
    },
  };
}

/** Shared by this browser's tabs, and kept when it closes. */
export const browserStore = store(() => localStorage);

/** This tab's own, and kept over a reload. */
export const tabStore = store(() => sessionStorage);
