//! `links=shared` and `routing=store-and-forward`.

use crate::algorithms::Algorithm;
use crate::language::Source;
use crate::request::SortRequest;
use crate::sorter::Sorter;

fn time(sorter: impl Into<Sorter>, settings: &str) -> f64 {
    let mut request = SortRequest::new(sorter);
    for (name, value) in settings.split(' ').filter_map(|pair| pair.split_once('=')) {
        request.set_named(name, value).unwrap();
    }
    request.count().unwrap().totals.time
}

#[test]
fn a_message_pays_for_the_busiest_link_of_its_route_in_its_own_direction() {
    // P0 → P3 and P1 → P2 share the link from P1 to P2, which P4 → P0 crosses the other way.
    let text = "machine line\ngoal none\n\
                if id = 0 then\n  x := send_receive(3, block, 4)\n\
                else if id = 1 then\n  send(2, block)\n\
                else if id = 4 then\n  send(0, 1)\n\
                else\n  x := receive(3 - id)\n";
    let time = |rules: &str| time(Source::read(text).unwrap(), &format!("n=500 p=5 {rules}"));

    // P0's message has 100 words and 3 hops.
    assert_eq!(time(""), 10.0 + 100.0 + 3.0);
    assert_eq!(time("links=shared"), 10.0 + 200.0 + 3.0);
    assert_eq!(time("routing=store-and-forward"), 10.0 + 300.0 + 3.0);
    assert_eq!(
        time("links=shared routing=store-and-forward"),
        10.0 + 600.0 + 3.0
    );
}

#[test]
fn only_shared_links_set_the_mesh_apart_from_the_hypercube() {
    let ratio = |links: &str| {
        let settings = format!("preset=random n=1048576 p=1024 links={links}");
        time(Algorithm::BitonicMesh, &settings) / time(Algorithm::BitonicHypercube, &settings)
    };

    assert_eq!(format!("{:.3}", ratio("free")), "1.001");
    assert_eq!(format!("{:.1}", ratio("shared")), "2.2");
}
