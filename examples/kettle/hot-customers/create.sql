drop all objects;

create table customer (customer_id int primary key, name varchar(30)) as
  select x, 'Customer ' || x from system_range(1, 2000) r(x);

-- Nine orders in ten come from the 100 customers whose id is a multiple of 20.
create table orders (order_id int primary key, customer_id int) as
  select x, case when mod(x, 10) > 0 then (mod(x / 10, 100) + 1) * 20
                 else mod(x / 10, 100) * 20 + mod(x / 1000, 19) + 1 end
  from system_range(1, 20000) r(x);

create table named_orders (order_id int primary key, customer varchar(30));

create view expected as select order_id, name from orders o join customer c on c.customer_id = o.customer_id;

create view differences as
  (select * from expected except select * from named_orders)
  union all (select * from named_orders except select * from expected);
