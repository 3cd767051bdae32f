import { useLocation, type UseNavigateResult, useRouter } from "@tanstack/react-router";

/** Goes to where a write leads, unless the author has gone elsewhere while it was under way. */
export function useOnward(): UseNavigateResult<string> {
  const router = useRouter();
  const { pathname } = useLocation();
  return async (options) => {
    if (router.latestLocation.pathname === pathname) await router.navigate(options);
  };
}
