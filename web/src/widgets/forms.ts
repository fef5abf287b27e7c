/** A form's values as one object, with `<TextField {...field("name")} />` to edit each. */

import { useState } from "preact/hooks";
import { useStored } from "../connection";

export { CommandForm, type Falsy, Form } from "./buttons";

/** The props that tie a field to one value. `otherwise` is shown while that value is unset. */
type Binder<T> = <K extends keyof T>(
  name: K,
  otherwise?: T[K],
) => { value: T[K]; onChange(to: T[K]): void };

export type FormState<T> = [values: T, field: Binder<T>, set: (some: Partial<T>) => void];

/** For values whose changes go elsewhere, such as straight to the server. */
export function fieldsOf<T extends object>(
  values: T,
  set: (some: Partial<T>) => unknown,
): Binder<T> {
  return (name, otherwise) => ({
    value: values[name] ?? otherwise ?? values[name],
    onChange: (to) => set({ [name]: to } as object),
  });
}

/** Makes a form of any state, as `useState` or `useEdits` returns it. */
export function formOf<T extends object>([values, save]: [T, (values: T) => void]): FormState<T> {
  const set = (some: Partial<T>) => save({ ...values, ...some });
  return [values, fieldsOf(values, set), set];
}

export function useForm<T extends object>(initial: T): FormState<T> {
  return formOf(useState(initial));
}

/** A form that outlives a reload. Pass its key to `CommandForm` as `draft`, to clear it when sent. */
export function useStoredForm<T extends object>(key: string, initial: T): FormState<T> {
  return formOf<T>(useStored(key, initial));
}
