declare module "*.ftl" {
  const source: string;
  export default source;
}

declare module "*.ftl?rest" {
  const source: string;
  export default source;
}
