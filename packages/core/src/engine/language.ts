/** Whether text has the form of a BCP 47 tag, such as `ar` or `pt-BR`. */
export const isLanguageTag = (text: string): boolean => /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(text);
